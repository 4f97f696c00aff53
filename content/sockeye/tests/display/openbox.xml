<?xml version="1.0" encoding="UTF-8"?>
<!-- Every click, and every key but one, goes to the game. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>2</number><popupTime>0</popupTime></desktops>
  <keyboard>
    <keybind key="W-m"><action name="ToggleMaximize"/></keybind>
  </keyboard>
</openbox_config>
