<?xml version="1.0" encoding="utf-8"?>
<!-- Everything lies within 33 units of the centre, which no launcher's mask cuts off. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <path android:strokeColor="#4A2A12" android:strokeWidth="2" android:strokeLineJoin="round"
        android:pathData="M32,32h44v44h-44zM39.5,39.5h29v29h-29zM47,47h14v14h-14zM54,32v15M54,61v15M32,54h15M61,54h15" />
    <!-- The men's shadows. -->
    <path android:fillColor="#000000" android:fillAlpha="0.3"
        android:pathData="M31.5,41a8.5,8.5 0,1 0,17 0a8.5,8.5 0,1 0,-17 0M60.5,70a8.5,8.5 0,1 0,17 0a8.5,8.5 0,1 0,-17 0" />
    <path android:fillColor="#FBF3E1"
        android:pathData="M31,39.5a8.5,8.5 0,1 0,17 0a8.5,8.5 0,1 0,-17 0" />
    <path android:strokeColor="#D5C29C" android:strokeWidth="1"
        android:pathData="M34.5,39.5a5,5 0,1 0,10 0a5,5 0,1 0,-10 0" />
    <path android:fillColor="#2A1E19"
        android:pathData="M60,68.5a8.5,8.5 0,1 0,17 0a8.5,8.5 0,1 0,-17 0" />
    <path android:strokeColor="#64503F" android:strokeWidth="1"
        android:pathData="M63.5,68.5a5,5 0,1 0,10 0a5,5 0,1 0,-10 0" />
</vector>
