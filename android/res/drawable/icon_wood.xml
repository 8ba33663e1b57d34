<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#D2A061" android:pathData="M0,0h108v108h-108z" />
    <!-- Broad and fine grain. -->
    <path android:strokeColor="#E2B97F" android:strokeAlpha="0.55" android:strokeWidth="7"
        android:pathData="M0,22C30,17 66,28 108,21M0,51C36,57 70,44 108,50M0,80C28,75 72,87 108,79" />
    <path android:strokeColor="#9A6630" android:strokeAlpha="0.35" android:strokeWidth="0.7"
        android:pathData="M0,12C32,8 68,17 108,11M0,29C30,24 66,35 108,28M0,36C34,33 68,39 108,35M0,43C36,47 70,38 108,42M0,58C36,64 70,52 108,57M0,65C32,67 72,63 108,64M0,72C28,69 72,77 108,71M0,87C28,82 72,94 108,86M0,97C34,94 70,102 108,96" />
</vector>
