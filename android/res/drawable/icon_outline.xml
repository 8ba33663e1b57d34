<?xml version="1.0" encoding="utf-8"?>
<!-- For launchers that tint icons. The lines stop at the light man, who is a ring. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <path android:strokeColor="#000000" android:strokeWidth="2" android:strokeLineJoin="round"
        android:pathData="M39.5,32H76V76H32V39.5M47,39.5H68.5V68.5H39.5V47M47,47h14v14h-14zM54,32v15M54,61v15M32,54h15M61,54h15M32,39.5a7.5,7.5 0,1 0,15 0a7.5,7.5 0,1 0,-15 0" />
    <path android:fillColor="#000000"
        android:pathData="M60,68.5a8.5,8.5 0,1 0,17 0a8.5,8.5 0,1 0,-17 0" />
</vector>
