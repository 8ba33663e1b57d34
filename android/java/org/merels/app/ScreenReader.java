package org.merels.app;

import android.content.Context;
import android.graphics.Rect;
import android.os.Build;
import android.os.Bundle;
import android.text.SpannableString;
import android.text.style.LocaleSpan;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeInfo.AccessibilityAction;
import android.view.accessibility.AccessibilityNodeInfo.CollectionItemInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Shows the game's elements to screen readers such as TalkBack, as virtual views. */
@SuppressWarnings("deprecation") // The constructors that replace obtain() need API 30.
final class ScreenReader extends AccessibilityNodeProvider {
    /** Stands for no element, as it does in Android's own interface. */
    private static final int NONE = HOST_VIEW_ID;

    private static final String SCROLL_VIEW = "android.widget.ScrollView";

    private final View view;
    private final Scrolling scrolling;
    private final AccessibilityManager manager;
    private List<Element> elements = Collections.emptyList();
    private Locale language = Locale.ENGLISH;
    private int dialog = NONE;
    private int readerFocus = NONE;
    private int underFinger = NONE;

    ScreenReader(View view, Scrolling scrolling) {
        this.view = view;
        this.scrolling = scrolling;
        Context context = view.getContext();
        manager = (AccessibilityManager) context.getSystemService(Context.ACCESSIBILITY_SERVICE);
    }

    void show(List<Element> shown, String languageTag) {
        int keyboardFocus = keyboardFocus();
        // A dialog holds every other element, so it is announced as a new window, not as a view.
        boolean isDialog = !shown.isEmpty() && shown.get(0).role == Element.DIALOG;
        int dialogBefore = dialog;
        List<Element> before = elements;
        dialog = isDialog ? shown.get(0).id : NONE;
        elements = isDialog ? shown.subList(1, shown.size()) : shown;
        language = Locale.forLanguageTag(languageTag);
        if (dialog != dialogBefore) nameSheet(isDialog ? shown.get(0).label : null);
        if (find(readerFocus) == null) moveReaderFocus(NONE);
        send(AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED, HOST_VIEW_ID, null);
        if (hasScrolled(before)) send(AccessibilityEvent.TYPE_VIEW_SCROLLED, HOST_VIEW_ID, null);
        if (keyboardFocus() != keyboardFocus) {
            sendAbout(keyboardFocus(), AccessibilityEvent.TYPE_VIEW_FOCUSED);
        }
    }

    /** The title is null when the last sheet has closed. */
    private void nameSheet(String title) {
        if (Build.VERSION.SDK_INT >= 28) {
            // Newer screen readers announce part of a window only if it is a pane.
            view.setAccessibilityPaneTitle(title == null ? null : spoken(title));
        } else if (title != null) {
            send(AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED, HOST_VIEW_ID, title);
        }
    }

    private boolean hasScrolled(List<Element> before) {
        if (before.isEmpty() || find(before.get(0).id) == null) return false;
        return scrolling.pixelsAbove(before) != scrolling.pixelsAbove(elements)
                || scrolling.pixelsBelow(before) != scrolling.pixelsBelow(elements);
    }

    private boolean canScroll(boolean forward) {
        return (forward ? scrolling.pixelsBelow(elements) : scrolling.pixelsAbove(elements)) > 0;
    }

    private boolean scroll(boolean forward) {
        if (!canScroll(forward)) return false;
        scrolling.turnPage(forward);
        return true;
    }

    void announce(String text) {
        send(AccessibilityEvent.TYPE_ANNOUNCEMENT, HOST_VIEW_ID, text);
    }

    /** Reads out what a finger passes over. Returns false if no screen reader wants that. */
    boolean explore(MotionEvent event) {
        if (!manager.isTouchExplorationEnabled()) return false;
        boolean left = event.getActionMasked() == MotionEvent.ACTION_HOVER_EXIT;
        int id = left ? NONE : idAt((int) event.getX(0), (int) event.getY(0));
        if (id != underFinger) {
            sendAbout(id, AccessibilityEvent.TYPE_VIEW_HOVER_ENTER);
            sendAbout(underFinger, AccessibilityEvent.TYPE_VIEW_HOVER_EXIT);
            underFinger = id;
        }
        return true;
    }

    @Override public AccessibilityNodeInfo createAccessibilityNodeInfo(int id) {
        if (id != HOST_VIEW_ID) {
            Element element = find(id);
            return element == null ? null : describe(element);
        }
        AccessibilityNodeInfo host = AccessibilityNodeInfo.obtain(view);
        view.onInitializeAccessibilityNodeInfo(host);
        for (Element element : elements) host.addChild(view, element.id);
        if (canScroll(true)) host.addAction(AccessibilityAction.ACTION_SCROLL_FORWARD);
        if (canScroll(false)) host.addAction(AccessibilityAction.ACTION_SCROLL_BACKWARD);
        if (canScroll(true) || canScroll(false)) {
            host.setScrollable(true);
            host.setClassName(SCROLL_VIEW);
        }
        return host;
    }

    private AccessibilityNodeInfo describe(Element element) {
        AccessibilityNodeInfo node = AccessibilityNodeInfo.obtain(view, element.id);
        node.setParent(view);
        node.setPackageName(view.getContext().getPackageName());
        node.setClassName(element.widgetName());
        node.setText(spoken(element.label));
        node.setEnabled(element.enabled);
        node.setFocusable(element.isControl());
        node.setFocused(element.focused);
        node.setCheckable(element.role == Element.SWITCH || element.role == Element.RADIO);
        node.setChecked(element.checked);
        node.setClickable(element.isControl());
        if (element.isControl() && element.enabled) {
            node.addAction(AccessibilityAction.ACTION_CLICK);
        }
        if (element.role == Element.HEADING) {
            // This is the only way to mark a heading that every version of Android knows.
            node.setCollectionItemInfo(CollectionItemInfo.obtain(0, 1, 0, 1, true));
        }

        // It counts as visible even when scrolled away, since the game scrolls to the focus.
        node.setVisibleToUser(true);
        int[] origin = new int[2];
        view.getLocationOnScreen(origin);
        Rect bounds = scrolling.inSight(element.bounds);
        bounds.offset(origin[0], origin[1]);
        node.setBoundsInScreen(bounds);

        node.setAccessibilityFocused(element.id == readerFocus);
        node.addAction(element.id == readerFocus
                ? AccessibilityAction.ACTION_CLEAR_ACCESSIBILITY_FOCUS
                : AccessibilityAction.ACTION_ACCESSIBILITY_FOCUS);
        return node;
    }

    @Override public boolean performAction(int id, int action, Bundle arguments) {
        if (id == HOST_VIEW_ID) {
            if (action == AccessibilityNodeInfo.ACTION_SCROLL_FORWARD) return scroll(true);
            if (action == AccessibilityNodeInfo.ACTION_SCROLL_BACKWARD) return scroll(false);
            return view.performAccessibilityAction(action, arguments);
        }
        Element element = find(id);
        if (element == null) return false;
        switch (action) {
            case AccessibilityNodeInfo.ACTION_CLICK:
                if (!element.isControl() || !element.enabled) return false;
                Native.activate(id);
                sendAbout(id, AccessibilityEvent.TYPE_VIEW_CLICKED);
                return true;
            case AccessibilityNodeInfo.ACTION_ACCESSIBILITY_FOCUS:
                if (id == readerFocus) return false;
                moveReaderFocus(id);
                Native.focus(id);
                return true;
            case AccessibilityNodeInfo.ACTION_CLEAR_ACCESSIBILITY_FOCUS:
                if (id != readerFocus) return false;
                moveReaderFocus(NONE);
                return true;
            default:
                return false;
        }
    }

    private void moveReaderFocus(int id) {
        if (id == readerFocus) return;
        int before = readerFocus;
        readerFocus = id;
        sendAbout(before, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUS_CLEARED);
        sendAbout(id, AccessibilityEvent.TYPE_VIEW_ACCESSIBILITY_FOCUSED);
        view.invalidate();
    }

    private Element find(int id) {
        for (Element element : elements) {
            if (element.id == id) return element;
        }
        return null;
    }

    private int keyboardFocus() {
        for (Element element : elements) {
            if (element.focused) return element.id;
        }
        return NONE;
    }

    /** Where elements overlap, the later one is on top. */
    private int idAt(int x, int y) {
        int id = NONE;
        for (Element element : elements) {
            if (element.bounds.contains(x, y)) id = element.id;
        }
        return id;
    }

    /** Marks the language, which need not be the system's, so that the right voice reads it. */
    private CharSequence spoken(String text) {
        SpannableString marked = new SpannableString(text);
        marked.setSpan(new LocaleSpan(language), 0, text.length(), 0);
        return marked;
    }

    private void sendAbout(int id, int type) {
        if (id == NONE) return;
        Element element = find(id);
        send(type, id, element == null ? null : element.label);
    }

    private void send(int type, int id, String text) {
        // Android throws if an event is sent while no service listens.
        if (!manager.isEnabled() || view.getParent() == null) return;
        AccessibilityEvent event = AccessibilityEvent.obtain(type);
        event.setPackageName(view.getContext().getPackageName());
        event.setSource(view, id);
        event.setEnabled(true);
        if (text != null) event.getText().add(spoken(text));
        if (type == AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED) {
            event.setContentChangeTypes(AccessibilityEvent.CONTENT_CHANGE_TYPE_SUBTREE);
        }
        if (type == AccessibilityEvent.TYPE_VIEW_SCROLLED) {
            int above = scrolling.pixelsAbove(elements);
            event.setClassName(SCROLL_VIEW);
            event.setScrollable(true);
            event.setScrollY(above);
            event.setMaxScrollY(above + scrolling.pixelsBelow(elements));
        }
        view.getParent().requestSendAccessibilityEvent(view, event);
    }
}
