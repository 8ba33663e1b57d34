package org.merels.app;

import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import java.util.ArrayList;
import java.util.List;

/** Keeps a drag of a man at the edge of the screen from starting the system's Back gesture. */
final class BackGesture {
    /** Android lets an app claim 200 dp of each edge, which covers three points or the hand. */
    private static final int SIDE_DP = 66;

    private BackGesture() {}

    static void exclude(View view, List<Element> elements, Rect hand) {
        if (Build.VERSION.SDK_INT < 29) return;
        float density = view.getContext().getResources().getDisplayMetrics().density;
        int half = (int) (SIDE_DP * density / 2);
        List<Rect> areas = new ArrayList<>();
        boolean hasHand = hand.width() > 0;
        if (hasHand) areas.add(hand);
        for (Element element : elements) {
            if (!element.isPoint()) continue;
            int x = element.bounds.centerX();
            int y = element.bounds.centerY();
            // The men in hand use up what the app may claim of the left edge.
            if (hasHand && x - half < hand.right + half) continue;
            areas.add(new Rect(x - half, y - half, x + half, y + half));
        }
        view.setSystemGestureExclusionRects(areas);
    }
}
