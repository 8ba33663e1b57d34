package android.os;

/** API 24. */
public final class LocaleList {
    public native String toLanguageTags();
}
