package android.text.style;

import java.util.Locale;

public record LocaleSpan(Locale locale) {}
