<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Sockeye</string>
    <color name="navy">#14244d</color>

    <style name="Game" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/navy</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
