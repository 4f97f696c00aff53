<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">{label}</string>
    <color name="window">{window-colour}</color>

    <style name="Game" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/window</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
