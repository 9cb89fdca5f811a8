//! A behaviour that could never apply is reported as a problem, with its key and a fix.

use super::*;

#[test]
fn a_behaviour_that_can_never_apply_gives_its_key_and_a_remedy() {
    let second = |first: &str, keys: &str| acts(first) + &react(keys);
    let cases = [
        (
            second("chase", "notices = 'raider'; go = 'away'") + &acts("patrol"),
            None,
        ),
        (acts("patrol") + &react("notices = 'raider'"), None),
        (
            second("chase patrol", "notices = 'pickup'"),
            Some(("behaviour[2]", "move it up")),
        ),
        (
            second("patrol", "only_if = [{ is = 'calm' }]"),
            Some(("behaviour[1]", "behaviour[0] always takes the turn")),
        ),
        (
            acts("chase chase"),
            Some(("behaviour[1]", "behaviour[0] always takes the turn")),
        ),
        (
            acts("patrol search"),
            Some(("behaviour[1]", "move this one above it")),
        ),
        (
            react("go = 'home'") + &acts("chase"),
            Some(("behaviour[1]", "behaviour[0] always takes the turn")),
        ),
        (acts("doze"), Some(("behaviour[0]", "[doze]"))),
        (
            "sweep = 10\n".to_owned() + &acts("patrol"),
            Some(("sweep", "add a behaviour")),
        ),
        (
            react("only_if = [{ is = 'calm' }]; notices = 'raider'"),
            Some(("behaviour[0]", "both calm and roused")),
        ),
        (
            react("only_if = [{ is = 'health', share = [0, 0] }]"),
            Some(("behaviour[0]", "widen the share")),
        ),
        (
            react("only_if = [{ is = 'carrying' }]"),
            Some(("behaviour[0]", "never steals")),
        ),
        (
            react("go = 'toward'"),
            Some(("behaviour[0]", "set `notices`")),
        ),
        (
            react("then = [{ do = 'damage', power = 1 }]"),
            Some(("behaviour[0].then[0]", "give it a radius")),
        ),
        (
            react("then = [{ do = 'switch', to = 'shut' }]"),
            Some(("behaviour[0].then[0]", "name a `wire`")),
        ),
        (
            react("then = [{ do = 'refund', what = 'dash' }]"),
            Some(("behaviour[0].then[0]", "raiders only")),
        ),
        (
            react("then = [{ do = 'heal', share = 1, on = 'friends' }]"),
            Some(("behaviour[0].then[0]", "give it a radius")),
        ),
        (
            react("then = [{ do = 'say', text = ' ' }]"),
            Some(("behaviour[0].then[0]", "1 to 80")),
        ),
        (
            react("notices = 'ghost'"),
            Some(("behaviour[0].notices", "is not known")),
        ),
        (acts("chase").repeat(17), Some(("behaviour", "16 at most"))),
        (
            "[[rule]]\nwhen = 'dash'\nthen = [{ do = 'drop' }]".to_owned(),
            Some(("rule[0].when", "can never fire here")),
        ),
    ];
    for (mind, expected) in cases {
        let problems = rulebook()
            .draft
            .clone()
            .with_creature("own", &mind)
            .problems();
        match (&problems[..], expected) {
            ([], None) => {}
            ([it], Some((key, remedy)))
                if it.key == key && it.message.contains(remedy) && it.line.is_some() => {}
            _ => panic!("{mind}\ngave {problems:?}"),
        }
    }
}
