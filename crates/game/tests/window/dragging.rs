//! Drops a file on a window, as a file manager does.

use std::error::Error;
use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

const XDND_VERSION: u32 = 5;

/// On the window that has the focus.
pub(crate) fn drop_file(display: &str, path: &Path) -> Result<(), Box<dyn Error>> {
    let (x, screen) = x11rb::connect(Some(display))?;
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, target) = (x.generate_id()?, x.get_input_focus()?.reply()?.focus);
    let root = x.setup().roots[screen].root;
    x.create_window(
        0,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &Default::default(),
    )?;
    x.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME)?;
    let send = |name, [a, b, c, d]: [u32; 4]| {
        let message = ClientMessageEvent::new(32, target, atom(name), [source, a, b, c, d]);
        x.send_event(false, target, EventMask::NO_EVENT, message).unwrap().check()
    };
    send("XdndEnter", [XDND_VERSION << 24, atom("text/uri-list"), NONE, NONE])?;
    send("XdndPosition", [0, 0, CURRENT_TIME, atom("XdndActionCopy")])?;
    loop {
        match x.wait_for_event()? {
            Event::SelectionRequest(asked) => {
                let uri = format!("file://{}\r\n", path.display());
                let (requestor, property) = (asked.requestor, asked.property);
                x.change_property8(
                    PropMode::REPLACE,
                    requestor,
                    property,
                    asked.target,
                    uri.as_bytes(),
                )?;
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    requestor,
                    property,
                    selection: asked.selection,
                    target: asked.target,
                    ..Default::default()
                };
                x.send_event(false, requestor, EventMask::NO_EVENT, answer)?;
                send("XdndDrop", [0; 4])?;
            }
            Event::ClientMessage(said) if said.type_ == atom("XdndFinished") => return Ok(()),
            _ => {}
        }
    }
}
