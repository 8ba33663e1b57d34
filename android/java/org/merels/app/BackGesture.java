package org.merels.app;

import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import java.util.ArrayList;
import java.util.List;

/** Keeps a drag of a man at the edge of the screen from starting the system's Back gesture. */
final class BackGesture {
    /** Android lets an app claim 200 dp of each edge. Three points share what the hand leaves. */
    private static final int EDGE_DP = 200, SMALLEST_POINT_DP = 40;

    private BackGesture() {}

    static void exclude(View view, List<Element> elements, Rect hand) {
        if (Build.VERSION.SDK_INT < 29) return;
        float density = view.getContext().getResources().getDisplayMetrics().density;
        int wholeHalf = (int) (EDGE_DP * density / 6);
        int sharedHalf = wholeHalf - (hand.height() + 5) / 6;
        List<Rect> areas = new ArrayList<>();
        boolean hasHand = hand.width() > 0;
        if (hasHand) areas.add(hand);
        for (Element element : elements) {
            if (!element.isPoint()) continue;
            int x = element.bounds.centerX();
            int y = element.bounds.centerY();
            boolean isByHand = hasHand && x - wholeHalf < hand.right + wholeHalf;
            int half = isByHand ? sharedHalf : wholeHalf;
            if (2 * half < SMALLEST_POINT_DP * density) continue;
            areas.add(new Rect(x - half, y - half, x + half, y + half));
        }
        view.setSystemGestureExclusionRects(areas);
    }
}
