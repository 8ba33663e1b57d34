<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="table">#171310</color>
</resources>
