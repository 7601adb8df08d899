//! Asks an X server what each key types.

use std::collections::HashMap;

use anyhow::Result;
use scree_settings::Button;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{ConnectionExt, GetMapRequest, ID, KeySymMap, MapPart};
use xkeysym::Keysym;

use crate::window::input::press::button_at;

/// X numbers its keys this much higher than Linux does.
const KEY_CODE_OFFSET: u32 = 8;

/// In the layout that is active. `None` is the display that the window is on.
pub(super) fn layout(display: Option<&str>) -> Result<HashMap<Button, char>> {
    let (server, _) = x11rb::connect(display)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    let device_spec = ID::USE_CORE_KBD.into();
    let group = u8::from(server.xkb_get_state(device_spec)?.reply()?.group);
    let request = GetMapRequest { device_spec, full: MapPart::KEY_SYMS, ..Default::default() };
    let reply = server.send_trait_request_with_reply(request)?.reply()?;

    let keys = reply.map.syms_rtrn.iter().flatten().zip(u32::from(reply.first_key_sym)..);
    let entry = |(key, code): (&KeySymMap, u32)| {
        let place = PhysicalKey::from_scancode(code.checked_sub(KEY_CODE_OFFSET)?);
        Some((button_at(place)?, character(key, group)?))
    };
    Ok(keys.filter_map(entry).collect())
}

fn character(key: &KeySymMap, group: u8) -> Option<char> {
    let groups = key.group_info & 0x0f;
    let unshifted = usize::from(group.checked_rem(groups)?) * usize::from(key.width);
    match Keysym::new(*key.syms.get(unshifted)?) {
        Keysym::dead_grave => Some('`'),
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_tilde => Some('~'),
        Keysym::dead_diaeresis => Some('¨'),
        symbol => symbol.key_char(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn the_server_names_the_walking_keys_before_any_is_pressed() {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "64x64x24"])
            .stdout(Stdio::piped())
            .spawn()
            .expect("Xvfb is needed; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        let found = ["us", "fr", "dvorak", "ru"].map(|name| {
            Command::new("setxkbmap").args(["-display", &display, name]).status().ok()?;
            let layout = layout(Some(&display)).ok()?;
            let typed = ["w", "a", "s", "d", "["].map(|key| layout.get(&Button::named(key)?));
            typed.into_iter().collect::<Option<String>>()
        });
        server.kill().and_then(|()| server.wait()).unwrap();
        assert_eq!(found, ["wasd[", "zqsd^", ",aoe/", "цфывх"].map(|keys| Some(keys.to_owned())));
    }
}
