package android.os;

public record LocaleList(String toLanguageTags) {}
