use scree_settings::{Action, Button, Settings, Trouble};

use crate::{Folder, SAMPLE, sample, savings};

#[test]
fn however_it_was_saved_or_typed_it_reads_like_a_clean_file() {
    let retyped = [
        SAMPLE.to_uppercase(),
        SAMPLE.trim_end().replace("= 8", "= \"8\""),
        SAMPLE.replace(" = ", "\t=\u{a0} ").replace('\n', "  \n  "),
        SAMPLE.replace("[keys]", "[ Keys ]").replace("\"up\"", "' Up '"),
        SAMPLE.replace("\"up\"", "“ArrowUp”").replace("144", "144.0"),
        SAMPLE.replace("[keys]\n", "keys.").replace("pick", "\"keys\" . pick"),
    ];
    for bytes in savings(SAMPLE).into_iter().chain(retyped.map(String::into_bytes)) {
        let folder = Folder::with(&bytes);
        let file = folder.open();
        assert_eq!((file.trouble(), &file.current), (None, &sample()), "{}", bytes.escape_ascii());
        assert_eq!(folder.bytes(), bytes);
    }
}

#[test]
fn a_bad_line_is_named_the_rest_is_used_and_the_file_is_left_alone() {
    const GENERAL: usize = 4;
    const KEYS: usize = 7;
    for (line, bad, cause) in [
        (GENERAL, "brightness 20", "cannot read `brightness 20`; a line is `name = value`"),
        (GENERAL, "brightness = 1,5", "it takes a whole number from 0 to 100"),
        (GENERAL, "brightness = [1,", "cannot read"),
        (GENERAL, "brigthness = 20", "no setting called `brigthness`; did you mean `brightness`?"),
        (GENERAL, "fov = 90", "did you mean `field_of_view`?"),
        (GENERAL, "\"\\u001b[2J\" = 1", "called `\\u{1b}[2j`; remove it"),
        (GENERAL, "full_screen = \"yes\"", "cannot be \"yes\"; it takes true or false"),
        (GENERAL, "field_of_view = 111", "cannot be 111; it takes a whole number from 30 to 110"),
        (GENERAL, "field_of_view = -70", "cannot be -70"),
        (GENERAL, "field_of_view = 4294967366", "cannot be 4294967366"),
        (GENERAL, "field_of_view = 99999999999999999999", "from 30 to 110"),
        (GENERAL, "field_of_view = NaN", "cannot be NaN"),
        (GENERAL, "field_of_view = inf", "cannot be inf"),
        (GENERAL, "volume = 1.0", "cannot be 1.0"),
        (GENERAL, "interface_scale = \"big\"", "from 1 to 12, or \"auto\""),
        (GENERAL, "vsync = true", "`vsync` is already set on line 3"),
        (GENERAL, "jump = \"j\"", "`jump` belongs under [keys]"),
        (GENERAL, "[video]", "there is no table [video]"),
        (GENERAL, "[video", "cannot read `[video`"),
        (KEYS, "volume = 20", "`volume` belongs above [keys]"),
        (KEYS, "jump = j", "in quotes"),
        (KEYS, "jump = \"spcae\"", "did you mean \"space\"?"),
        (KEYS, "jump = \"esc\"", "Esc is kept for leaving a screen"),
        (KEYS, "[keys]", "[keys] is given twice"),
    ] {
        let mut lines: Vec<_> = SAMPLE.lines().collect();
        lines.insert(line - 1, bad);
        let text = lines.join("\n");
        let folder = Folder::with(&text);
        let mut file = folder.open();
        let notices = file.take_notices();
        assert_eq!(notices.len(), 2, "{notices:?}");
        let place = format!("{}, line {line}: ", folder.path().display());
        assert!(notices[0].starts_with(&place) && notices[0].contains(cause), "{notices:?}");
        assert!(notices[1].contains("last only until it closes"));
        assert_eq!(file.current, sample(), "{bad}");

        file.current.volume = 5;
        file.sync();
        assert_eq!((file.current.volume, folder.text()), (5, text));
        assert_eq!(file.take_notices(), [""; 0], "the player is told once");
    }
}

#[test]
fn a_flood_of_bad_lines_is_counted_and_not_listed() {
    let notices = Folder::with("what?\n".repeat(5000)).open().take_notices();
    assert_eq!(notices.len(), 9);
    assert!(notices[8].starts_with("Bad lines not listed: 4992."));
}

#[test]
fn an_edit_while_the_game_runs_is_taken_in_and_a_slip_changes_nothing() {
    let folder = Folder::with(SAMPLE);
    let mut file = folder.open();
    for (line, expected) in [("frame_cap = 60", Some(60)), ("frame_cap = 6o", Some(60)), ("", None)]
    {
        folder.write(SAMPLE.replace("frame_cap = 144", line));
        file.sync();
        assert_eq!(file.current, Settings { frame_cap: expected, ..sample() });
        assert_eq!(matches!(file.trouble(), Some(Trouble::BadLines(_))), line.ends_with('o'));
    }
}

#[test]
fn a_key_that_an_older_file_has_a_use_for_does_only_that() {
    let old = "[keys]\nsprint = \"r\"\nwhole_stack = \"c\"\ncollision_boxes = \"m\"\n";
    let folder = Folder::with(old);
    let does = |key| {
        let bindings = folder.open().current.bindings.clone();
        bindings.actions(Button::named(key).unwrap(), |_| false)
    };
    assert_eq!(does("r"), [Action::Sprint]);
    assert_eq!(does("c"), [Action::WholeStack]);
    assert_eq!(does("m"), [Action::MirrorPaste], "a chord leaves its key free");
    assert_eq!(folder.text(), old);

    folder.write(format!("{old}to_checkpoint = \"r\"\n"));
    assert_eq!(does("r"), [Action::Sprint, Action::ToCheckpoint], "sharing may be asked for");
}
