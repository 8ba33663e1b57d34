//! Reading the system's log, in logcat's format `brief`.

use crate::android::app::PACKAGE_ID;

/// Whether the app has thrown, panicked, died of a signal or stopped responding.
pub fn shows_crash(log: &str) -> bool {
    let is_crash = |line: &str| {
        let Some((source, message)) = line.split_once("): ") else { return false };
        let is_ours = message.split([' ', ',', '(', ')']).any(|word| word == PACKAGE_ID);
        match source.split('(').next().unwrap_or_default().trim_end() {
            // miniquad's tag, under which a panic is logged.
            "E/SAPP" => true,
            "E/AndroidRuntime" | "F/DEBUG" | "F/libc" => is_ours,
            "E/ActivityManager" => is_ours && message.starts_with("ANR in "),
            _ => false,
        }
    };
    log.lines().any(is_crash)
}

#[cfg(test)]
mod tests {
    use super::shows_crash;

    #[test]
    fn each_kind_of_crash_is_found() {
        for line in [
            "E/AndroidRuntime( 4321): Process: org.merels.app, PID: 4321",
            "F/DEBUG   ( 4400): pid: 4321, tid: 4350, name: Thread-2  >>> org.merels.app <<<",
            "F/libc    ( 4321): Fatal signal 6 (SIGABRT) in tid 4350 (x), pid 4321 (org.merels.app)",
            "E/SAPP    ( 4321): panicked at src/ui/app.rs:1:1:",
            "E/ActivityManager(  500): ANR in org.merels.app (org.merels.app/.MainActivity)",
        ] {
            assert!(shows_crash(&format!("--------- beginning of crash\r\n{line}\r\n")), "{line}");
        }
    }

    #[test]
    fn other_apps_and_other_errors_are_no_crash() {
        let log = "E/AndroidRuntime(  900): FATAL EXCEPTION: main\n\
                   E/AndroidRuntime(  900): Process: org.merels.apple, PID: 900\n\
                   E/ActivityManager(  500): ANR in com.android.systemui\n\
                   E/ActivityManager(  500):   12% 4321 org.merels.app 10% user\n\
                   E/InputDispatcher(  500): channel org.merels.app is broken\n";
        assert!(!shows_crash(log));
    }
}
