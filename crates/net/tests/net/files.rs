//! Keys, known servers and addresses, as people keep and write them.

use std::{fs, thread};

use scree_net::{Address, Fingerprint, Identity, IdentityError, KnownServers};

fn address(text: &str) -> Address {
    text.parse().unwrap()
}

#[test]
fn addresses_are_read_as_people_write_them() {
    for (text, canonical) in [
        (" Example.ORG. ", "example.org:25460"),
        ("example.org : 7", "example.org:7"),
        ("10.0.0.1", "10.0.0.1:25460"),
        ("::1", "[::1]:25460"),
        ("[::1]", "[::1]:25460"),
        ("[0::1]:80", "[::1]:80"),
        ("[::ffff:10.0.0.1]:80", "10.0.0.1:80"),
    ] {
        assert_eq!(address(text).to_string(), canonical);
        assert_eq!(address(canonical), address(text));
    }
    let fault = |text: &str| text.parse::<Address>().unwrap_err().to_string();
    for text in ["", ":80", "a b", "a..b", "10.0.0.256", "http://a", "[::1", "é"] {
        assert!(fault(text).starts_with("An address is"), "{text}");
    }
    for text in ["a:", "a:0", "a:65536", "[::1]:x"] {
        assert!(fault(text).starts_with("The port"), "{text}");
    }
}

#[test]
fn racers_end_with_one_private_key_which_lasts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/player.key");
    let load = || Identity::load_or_make(&path).unwrap().fingerprint();
    let keys =
        thread::scope(|scope| [(); 8].map(|()| scope.spawn(load)).map(|it| it.join().unwrap()));
    assert_eq!(keys, [load(); 8]);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o777, 0o600);

    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("\u{feff}{}", text.replace('\r', "").replace('\n', "\r\n"))).unwrap();
    assert_eq!(load(), keys[0]);
}

#[test]
fn a_damaged_key_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("player.key");
    let empty_key = "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n";
    for bytes in [&b""[..], b"\xff\xfe", empty_key.as_bytes()] {
        fs::write(&path, bytes).unwrap();
        assert!(matches!(Identity::load_or_make(&path), Err(IdentityError::Damaged(_))));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn servers_are_remembered_most_recent_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/servers.txt");
    let mut known = KnownServers::load(&path).unwrap();
    for (index, host) in (0..).zip(["a", "::1", "c", "A:25460"]) {
        known.remember(address(host), Fingerprint([index; 32]), "Ada");
    }
    assert!(known.forget(&address("c")) && !known.forget(&address("c")));
    known.save().unwrap();
    let known = KnownServers::load(&path).unwrap();
    let listed: Vec<_> =
        known.iter().map(|it| (it.address.clone(), it.fingerprint.0[31])).collect();
    assert_eq!(listed, [(address("a"), 3), (address("::1"), 1)]);
}

#[test]
fn an_edited_list_reads_the_same_or_says_which_line_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let (path, key) = (folder.path().join("servers.txt"), "aB".repeat(32));
    let load = |text: &str| fs::write(&path, text).map(|()| KnownServers::load(&path)).unwrap();
    let line = format!("  Home.Example \t {key}  Ada 2026-01-31t18:00:00z ");

    let known = load(&format!("\u{feff}# Mine\r\n\r\n{line}# Bo's\r\n")).unwrap();
    let home = known.find(&address("home.example")).unwrap();
    assert_eq!((home.fingerprint, &*home.name), (Fingerprint([0xab; 32]), "Ada"));
    assert_eq!(home.fingerprint.to_string(), "abab-abab-abab-abab-abab-abab");
    known.save().unwrap();
    let tidy = format!(
        "# Mine\n# Bo's\nhome.example:25460 {} Ada 2026-01-31T18:00:00Z\n",
        "ab".repeat(32)
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), tidy);

    for (bad, fault) in [
        (line.replace(&key, "abab"), "A key is 64"),
        (line.replace("Ada", ""), "A line is"),
        (line.replace("2026", "then"), "A time is"),
        (line.clone(), "home.example:25460 is listed twice"),
    ] {
        let error = load(&format!("{line}\n{bad}")).unwrap_err().to_string();
        assert!(error.contains(&format!("servers.txt, line 2: {fault}")), "{error}");
    }
    assert!(load(&"#\n".repeat(1 << 20)).unwrap_err().to_string().contains("over 1 MiB"));
}
