package android.content.res;

import android.os.LocaleList;

public final class Configuration {
    public float fontScale = 1;
    public int uiMode = 0x10;
    public String languageTags = "en-GB";

    public LocaleList getLocales() { return new LocaleList(languageTags); }
}
