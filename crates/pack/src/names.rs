//! The files in which a pack may keep one of our textures.

const TABLE: &str = include_str!("../data/names.txt");
/// In the table, in place of other names.
const NEVER: &str = "-";

/// Counted from the `textures` folder, with the best first.
pub(crate) fn files_for(ours: &str) -> Vec<String> {
    let mut names = vec![ours.to_owned()];
    let rows = TABLE.lines().filter(|row| !row.starts_with("//"));
    for mut row in rows.map(str::split_whitespace) {
        let Some(star) = row.next().and_then(|pattern| starred(pattern, ours)) else { continue };
        names.extend(row.map(|theirs| theirs.replace('*', star)));
    }
    if names.iter().any(|name| name == NEVER) {
        return Vec::new();
    }
    // The folders lost their plural in 1.13.
    let file = |name: &String, plural| match name.strip_prefix("item/") {
        Some(item) => format!("item{plural}/{item}.png"),
        None => format!("block{plural}/{name}.png"),
    };
    ["", "s"]
        .into_iter()
        .flat_map(|plural| names.iter().map(move |name| file(name, plural)))
        .collect()
}

/// If `name` matches `pattern`, what its star stands for.
pub(crate) fn starred<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((start, end)) => {
            name.strip_prefix(start)?.strip_suffix(end).filter(|star| !star.contains('/'))
        }
        None => (pattern == name).then_some(""),
    }
}

#[cfg(test)]
mod tests {
    use scree_art::Art;

    use super::*;

    #[test]
    fn every_row_is_about_a_texture_of_ours() {
        let rows = TABLE.lines().filter(|row| !row.starts_with("//"));
        let patterns = rows.filter_map(|row| row.split_whitespace().next());
        let is_ours =
            |pattern| Art::builtin().iter().any(|(name, _)| starred(pattern, name).is_some());
        assert_eq!(patterns.filter(|&pattern| !is_ours(pattern)).collect::<Vec<_>>(), [""; 0]);
    }
}
