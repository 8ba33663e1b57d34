<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Shows until the first frame. -->
    <color name="table">#EBE1CF</color>

    <style name="EdgeToEdge" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/table</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>

    <style name="Merels" parent="EdgeToEdge" />
</resources>
