//! A rule that could never act is reported as a problem, with its file, its line and a fix.

use super::*;
use crate::testing::rulebook;

#[test]
fn a_rule_that_cannot_fire_or_names_something_missing_gives_its_line_and_a_remedy() {
    const HEAL: &str = "{ do = 'heal', share = 1 }";
    let (when, only_if, then) = (9, 10, 11);
    let cases = [
        (rule("dsah", "", HEAL), when, "`dash`"),
        (rule("inside", "", HEAL), when, "add a patch"),
        (
            rule("landed", "", HEAL),
            when,
            "add a launch, lob or barrage",
        ),
        (
            rule("dash", "{ is = 'crit' }", HEAL),
            only_if,
            "pick hit_dealt",
        ),
        (
            rule("dash", "{ is = 'chance', chance = 0 }", HEAL),
            only_if,
            "raise it",
        ),
        (
            rule("dash", "{ is = 'seen' }, { is = 'unseen' }", HEAL),
            only_if,
            "keep one",
        ),
        (
            rule("kill", "{ is = 'tag', tag = 'fire' }", HEAL),
            only_if,
            "no creature has the tag",
        ),
        (
            rule("kill", "{ is = 'status', status = 'burnin' }", HEAL),
            only_if,
            "`burning`",
        ),
        (rule("dash", "", ""), then, "1 to 16"),
        (
            rule("dash", "", "{ do = 'damage', power = 1 }"),
            then,
            "give it a radius",
        ),
        (
            rule("dash", "", "{ do = 'heel', share = 1 }"),
            then,
            "`heal`",
        ),
        (
            rule("dash", "", "{ do = 'heal', share = 1, arc = 5 }"),
            then,
            "unknown key",
        ),
        (rule("dash", "", "{ do = 'heal' }"), then, "missing"),
        (rule("dash", "", "{ share = 1 }"), then, "missing"),
    ];
    for (text, line, words) in cases {
        let problems = rulebook().draft.clone().with_boon("odd", &text).problems();
        let is_it =
            |it: String| it.starts_with(&format!("odd.boon:{line}: ")) && it.contains(words);
        assert!(
            problems.iter().map(ToString::to_string).any(is_it),
            "{text}{problems:?}"
        );
    }
}

#[test]
fn letter_case_in_a_rule_changes_nothing() {
    let text = rule(
        "hit_dealt",
        "{ is = 'crit' }",
        "{ do = 'status', status = 'marked', seconds = 1 }",
    );
    let [plain, loud] = [text.clone(), text.to_uppercase()]
        .map(|it| holding(&[&it]).assets.boons[&"boon0".into()].clone());
    assert_eq!(plain, loud);
}
