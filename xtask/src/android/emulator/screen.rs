//! The app's labelled nodes, as `uiautomator dump` writes them.

use std::fmt;

use crate::android::app::PACKAGE_ID;

pub struct Screen(Vec<Node>);

struct Node {
    text: String,
    is_checked: bool,
    /// Where to tap it, if it is a control that is enabled and in sight.
    centre: Option<[i32; 2]>,
}

impl Screen {
    /// Reads the app's nodes. A dump that failed or was cut short gives none.
    pub fn parse(dump: &str) -> Screen {
        // uiautomator prints a line of its own before the file.
        let xml = &dump[dump.find('<').unwrap_or(0)..];
        let Ok(document) = roxmltree::Document::parse(xml) else { return Screen(Vec::new()) };
        Screen(document.descendants().filter_map(Node::parse).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn says(&self, text: &str) -> bool {
        self.0.iter().any(|node| node.text.contains(text))
    }

    pub fn is_chosen(&self, label: &str) -> bool {
        self.0.iter().any(|node| node.is_checked && node.has_label(label))
    }

    /// The centre of the control with this label.
    pub fn control(&self, label: &str) -> Option<[i32; 2]> {
        self.0.iter().filter(|node| node.has_label(label)).find_map(|node| node.centre)
    }

    /// The men on the board, each as a point's name with the one of `labels` that follows it.
    pub fn men(&self, labels: &[String; 2]) -> Vec<String> {
        let man = |node: &Node| {
            let (point, rest) = node.text.split_at_checked(2)?;
            Some(format!("{point}{}", labels.iter().find(|label| rest.starts_with(*label))?))
        };
        self.0.iter().filter_map(man).collect()
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.0.iter().map(|node| &node.text)).finish()
    }
}

impl Node {
    /// A detail or a state may follow the label.
    fn has_label(&self, label: &str) -> bool {
        let rest = self.text.strip_prefix(label);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ',']))
    }

    fn parse(element: roxmltree::Node) -> Option<Node> {
        let is = |name, value| element.attribute(name) == Some(value);
        let text = element.attribute("text")?.to_owned();
        if text.is_empty() || !is("package", PACKAGE_ID) {
            return None;
        }
        let numbers = element.attribute("bounds")?.split(['[', ',', ']']).flat_map(str::parse);
        let [left, top, right, bottom]: [i32; 4] = numbers.collect::<Vec<_>>().try_into().ok()?;
        // The app gives what is scrolled away a height of one pixel.
        let can_tap = is("clickable", "true") && is("enabled", "true") && bottom - top > 1;
        let centre = can_tap.then_some([(left + right) / 2, (top + bottom) / 2]);
        Some(Node { text, is_checked: is("checked", "true"), centre })
    }
}

#[cfg(test)]
mod tests {
    use super::Screen;

    fn node(text: &str, package: &str, enabled: bool, bounds: &str) -> String {
        format!(
            r#"<node index="0" text={text} resource-id="" class="android.widget.Button" package="{package}" content-desc="" checked="false" clickable="true" enabled="{enabled}" long-clickable="false" bounds="{bounds}" />"#
        )
    }

    fn screen() -> Screen {
        let ours = |text, enabled, bounds| node(text, "org.merels.app", enabled, bounds);
        let nodes = [
            ours(r#""""#, true, "[0,0][1080,1920]"),
            ours(r#""Play the computer. Snail&#10;No clock""#, true, "[40,100][1040,300]"),
            ours(r#""Start again""#, true, "[0,0][10,10]"),
            ours(r#""Start""#, false, "[0,0][10,10]"),
            ours(r#""Settings""#, true, "[0,1919][1080,1920]"),
            ours(r#"'Zoë "a=b" &amp;lt; &lt;node'"#, true, "[0,0][10,10]"),
            ours(r#""d6, white man, in a mill""#, true, "[500,400][600,500]"),
            ours(r#""f4, black man""#, true, "[800,700][900,800]"),
            ours(r#""b4, empty""#, true, "[100,700][200,800]"),
            ours(r#""Off, Clock""#, true, "[0,0][10,10]")
                .replace("checked=\"false", "checked=\"true"),
            node(r#""Resume""#, "com.android.systemui", true, "[0,0][10,10]"),
        ];
        Screen::parse(&format!(
            "UI hierchary dumped to: screen.xml\n<?xml version='1.0' encoding='UTF-8' ?>\
             <hierarchy rotation=\"0\">{}</hierarchy>",
            nodes.concat()
        ))
    }

    #[test]
    fn a_control_is_found_by_its_label() {
        assert_eq!(screen().control("Play the computer"), Some([540, 200]));
        assert_eq!(screen().control("d6, white man"), Some([550, 450]));
        assert!(screen().is_chosen("Off") && !screen().is_chosen("Start again"));
        assert!(screen().says("Snail\nNo clock") && screen().says("Zoë \"a=b\" &lt; <node"));
    }

    #[test]
    fn what_is_disabled_out_of_sight_or_another_apps_is_not_tapped() {
        assert_eq!(["Start", "Settings", "Resume"].map(|label| screen().control(label)), [None; 3]);
    }

    #[test]
    fn men_are_read_without_their_states() {
        let labels = [", white man", ", black man"].map(String::from);
        assert_eq!(screen().men(&labels), ["d6, white man", "f4, black man"]);
    }

    #[test]
    fn a_failed_or_cut_dump_shows_nothing() {
        assert!(Screen::parse("ERROR: could not get idle state.").is_empty());
        assert!(
            Screen::parse(r#"<node text="Start" package="org.merels.app" bounds="[0,0"#).is_empty()
        );
    }
}
