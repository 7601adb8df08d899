use std::time::{Duration, Instant};

use scree_settings::{Action, Button, Kind, Setting, Settings, Value};

use crate::{Folder, SAMPLE, sample, savings};

#[test]
fn a_missing_file_is_written_with_every_setting_and_a_comment_for_each() {
    let folder = Folder::empty();
    assert_eq!(folder.open().take_notices(), [""; 0]);
    let text = folder.text();
    let document: toml_edit::DocumentMut = text.parse().unwrap();
    for setting in Setting::all() {
        let about = setting.about();
        let table = if about.kind == Kind::Button { &document["keys"] } else { document.as_item() };
        assert!(table.get(about.name).is_some() && text.contains(about.help), "{setting:?}");
    }
    let again = folder.open();
    assert_eq!((again.trouble(), &again.current), (None, &Settings::default()));
}

#[test]
fn a_change_alters_only_its_value_however_the_file_was_saved() {
    let changed = SAMPLE.replace("= 8 ", "= \"auto\" ").replace("144\n", "144\nvolume = 5\n")
        + "jump = \"mouse_back\"\n";
    for (before, after) in savings(SAMPLE).into_iter().zip(savings(&changed)) {
        let folder = Folder::with(before);
        let mut file = folder.open();
        (file.current.view_distance, file.current.volume) = (None, 5);
        file.current.bindings[Action::Jump] = Button::named("mouse_back");
        file.sync();
        assert_eq!(folder.bytes().escape_ascii().to_string(), after.escape_ascii().to_string());
    }
}

#[test]
fn every_setting_can_be_added_to_any_file_and_it_stays_toml() {
    let mut wanted = Settings::default();
    for (setting, button) in Setting::all().zip(Button::all().skip(5)) {
        let value = match (setting.about().kind, wanted.get(setting)) {
            (Kind::Number(range), _) => Value::Number(Some(range.least)),
            (_, Value::Switch(is_on)) => Value::Switch(!is_on),
            (Kind::Name | Kind::Word, _) => Value::Name(Some("Pebbles.zip".to_owned())),
            _ => Value::Button(Some(button)),
        };
        wanted.set(setting, value);
    }
    let starts =
        ["", "# note", "vsync=true", "[keys]", "# keys\n[keys]\nuse = 1", "keys.use = 'k'"];
    for start in starts {
        let folder = Folder::with(start);
        folder.open().current = wanted.clone();
        assert!(folder.text().parse::<toml_edit::DocumentMut>().is_ok(), "{}", folder.text());
        assert_eq!(folder.open().current, wanted, "{}", folder.text());
    }
}

#[test]
fn any_name_of_a_pack_comes_back_as_it_was_however_the_file_was_saved() {
    for before in savings(SAMPLE) {
        for name in ["C:\\Users\\Zoë\\Pack #2.ZIP", "§6“Галька” \"32x\"\u{a0}🪨\n"] {
            let folder = Folder::with(&before);
            folder.open().current.pack = Some(name.to_owned());
            assert_eq!(folder.open().current, Settings { pack: Some(name.to_owned()), ..sample() });
        }
    }
}

#[test]
fn a_players_name_keeps_its_capitals_and_may_be_any_word() {
    for (line, name) in
        [("NAME = ' Ada '", Some("Ada")), ("name = 'None'", Some("None")), ("name = ''", None)]
    {
        let folder = Folder::with(line);
        assert_eq!(folder.open().current.name.as_deref(), name);
        folder.open().current.name = Some("Bo".to_owned());
        assert_eq!(folder.open().current.name.as_deref(), Some("Bo"));
    }
}

#[test]
fn a_typed_name_of_a_pack_keeps_its_capitals() {
    for (line, name) in [
        ("PACK = 'C:\\Users\\Zoë\\A.zip' # Mine", Some("C:\\Users\\Zoë\\A.zip")),
        ("pack = “My Pack”", Some("My Pack")),
        ("pack = \"None\"", None),
        ("pack = ''", None),
    ] {
        let folder = Folder::with(line);
        let file = folder.open();
        assert_eq!((file.trouble(), file.current.pack.as_deref()), (None, name));
    }
}

#[test]
fn a_change_keeps_what_was_edited_meanwhile_and_wins_where_both_changed() {
    let folder = Folder::with(SAMPLE);
    let mut file = folder.open();
    let edited = SAMPLE.replace("144", "60 # cooler").replace("= 8", "= 9");
    folder.write(&edited);
    file.current.view_distance = Some(20);
    file.sync();
    assert_eq!(folder.text(), edited.replace("= 9", "= 20"));
    assert_eq!(file.current, Settings { view_distance: Some(20), frame_cap: Some(60), ..sample() });
}

#[test]
fn changes_that_had_to_wait_are_written_once_the_file_is_mended() {
    let folder = Folder::with(format!("oops\n{SAMPLE}"));
    let mut file = folder.open();
    (file.current.vsync, file.current.frame_cap) = (true, Some(30));
    file.sync();
    let mended = SAMPLE.replace("144", "60");
    folder.write(&mended);
    file.sync();
    assert_eq!((file.trouble(), folder.text()), (None, mended.replace("false", "true")));
}

#[test]
fn a_drag_of_a_slider_is_written_once_it_has_stopped() {
    let folder = Folder::with(SAMPLE);
    let mut file = folder.open();
    let start = Instant::now();
    let frame = |number: u8| start + Duration::from_millis(100) * number.into();
    for distance in 9..30 {
        file.current.view_distance = Some(distance);
        file.save_when_still(frame(distance));
        assert_eq!(folder.text(), SAMPLE);
    }
    file.save_when_still(frame(40));
    assert_eq!(folder.text(), SAMPLE.replace("= 8", "= 29"));
}
