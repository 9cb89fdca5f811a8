//! Three-way merges, which let an undo preserve edits made outside the editor.
//!
//! Each function takes a `base`, the editor's version of it (`ours`), and the version edited outside (`theirs`). It
//! returns `None` if both sides changed the same thing.

use serde_json::{Map, Value};

/// Merges by lines. Changes to neighbouring lines conflict.
pub fn text(base: &str, ours: &str, theirs: &str) -> Option<String> {
    diffy::merge(base, ours, theirs).ok()
}

/// Whether `merged` has every TOML comment that `theirs` has added to `base`.
pub fn keeps_comments(base: &str, theirs: &str, merged: &str) -> bool {
    let comments = theirs.lines().filter_map(|it| Some(&it[it.rfind('#')?..]));
    comments
        .filter(|it| !base.contains(it))
        .all(|it| merged.contains(it))
}

pub fn values(base: &Value, ours: &Value, theirs: &Value) -> Option<Value> {
    match (base, ours, theirs) {
        _ if ours == base || ours == theirs => Some(theirs.clone()),
        _ if theirs == base => Some(ours.clone()),
        (Value::Object(base_keys), Value::Object(our_keys), Value::Object(their_keys)) => {
            let mut merged = Map::new();
            for key in [our_keys, base_keys, their_keys]
                .into_iter()
                .flat_map(Map::keys)
            {
                let value = values(&base[key], &ours[key], &theirs[key])?;
                if !value.is_null() || (ours.get(key).is_some() && theirs.get(key).is_some()) {
                    merged.insert(key.clone(), value);
                }
            }
            Some(merged.into())
        }
        (Value::Array(base), Value::Array(ours), Value::Array(theirs)) => {
            lists(base, ours, theirs).map(Value::Array)
        }
        _ => None,
    }
}

fn lists(base: &[Value], ours: &[Value], theirs: &[Value]) -> Option<Vec<Value>> {
    let (in_ours, in_theirs) = (align(base, ours), align(base, theirs));
    // The result uses the order of whichever side reordered the list. If both did, they conflict.
    if !in_ours.iter().flatten().is_sorted() {
        let is_in_order = in_theirs.iter().flatten().is_sorted();
        return is_in_order.then(|| lists(base, theirs, ours))?;
    }
    // Each entry of the result, with its index in `ours`.
    let mut merged = Vec::from_iter(theirs.iter().map(|it| Some((None, it.clone()))));
    for (entry, places) in base.iter().zip(in_ours.iter().zip(&in_theirs)) {
        match places {
            (&Some(our), &Some(their)) => {
                merged[their] = Some((Some(our), values(entry, &ours[our], &theirs[their])?));
            }
            (None, &Some(their)) if theirs[their] == *entry => merged[their] = None,
            (&Some(our), None) if ours[our] == *entry => {}
            (None, None) => {}
            _ => return None,
        }
    }
    let mut merged = Vec::from_iter(merged.into_iter().flatten());
    for added in (0..ours.len()).filter(|&it| !in_ours.contains(&Some(it))) {
        let is_earlier = |(place, _): &(Option<usize>, Value)| place.is_some_and(|it| it < added);
        let at = merged.iter().rposition(is_earlier).map_or(0, |it| it + 1);
        merged.insert(at, (Some(added), ours[added].clone()));
    }
    Some(merged.into_iter().map(|(_, entry)| entry).collect())
}

/// The index in `other` of each entry of `base`, even if the entry was edited. `None` for a removed entry.
fn align(base: &[Value], other: &[Value]) -> Vec<Option<usize>> {
    let is_same_length = base.len() == other.len();
    // A range or a point: match the entries by position.
    if is_same_length && base.iter().all(Value::is_number) {
        return (0..base.len()).map(Some).collect();
    }
    // Tests for whether two entries are the same entry, from the most to the least reliable.
    let signs: [&dyn Fn(usize, usize) -> bool; 4] = [
        &|from, to| from == to && base[from] == other[to],
        &|from, to| base[from] == other[to],
        &|from, to| is_mostly_equal(&base[from], &other[to]),
        &|from, to| from == to && is_same_length,
    ];
    let mut places = vec![None; base.len()];
    for (rank, is_match) in signs.into_iter().enumerate() {
        for from in 0..base.len() {
            let is_free = |to: &usize| places[from].is_none() && !places.contains(&Some(*to));
            let matches = (0..other.len()).filter(is_free);
            let matches = Vec::from_iter(matches.filter(|&to| is_match(from, to)));
            // Equal entries are interchangeable, so take the first. A merely similar entry must be the only match.
            if matches.len() == 1 || (rank < 2 && !matches.is_empty()) {
                places[from] = Some(matches[0]);
            }
        }
    }
    places
}

fn is_mostly_equal(a: &Value, b: &Value) -> bool {
    let Some(keys) = a.as_object() else {
        return false;
    };
    let set = Vec::from_iter(keys.iter().filter(|(_, value)| !value.is_null()));
    2 * set.iter().filter(|(key, value)| b[*key] == **value).count() > set.len()
}
