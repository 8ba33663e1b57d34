package harness;

/** On API 36: a live game against a browser, whose invitation is the argument. */
final class ThirdLife extends Scenario {
    private final String invitation;

    private ThirdLife(String invitation) throws Exception {
        super(36);
        this.invitation = invitation;
    }

    public static void main(String[] arguments) throws Exception {
        new ThirdLife(arguments[0]).run();
    }

    @Override void play() throws Exception {
        android.provider.Settings.values.put("animator_duration_scale", 0);
        String link = "merels://game" + invitation.substring(invitation.indexOf('#'));
        phone.create(Phone.viewing(link), null);
        phone.bringToFront();
        expect("an unknown broker is asked about", () -> screen.says("unknown-broker"));
        screen.tap("accept-live");
        expect("the browser's turn arrives", () -> screen.shows("point-white", "d6"));
        phone.sendToBackground();
        expect("the connection ends in the background", () -> !isReading());
        phone.bringToFront();
        expect("and is made again in front", ThirdLife::isReading);
        screen.play("a man is placed", () -> phone.tap(screen.point("f4")),
                () -> screen.shows("point-black", "f4"));
        expect("the browser answers it", () -> screen.shows("point-white", "b4"));
        phone.photograph("11-friend");
    }

    private static boolean isReading() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement call : stack) {
                if (call.getClassName().equals("org.merels.app.Sockets")) return true;
            }
        }
        return false;
    }
}
