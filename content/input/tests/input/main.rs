//! Input from the event level, as a host sends it.

mod fingers;
mod hands;
mod joystick;
mod keys_and_pads;
mod layouts;
mod menus;
mod race;
mod thumb;
mod touch_pilot;
