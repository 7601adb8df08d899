//! `scree join`.

use anyhow::{Result, anyhow};
use scree_net::JoinError;
use scree_settings::SettingsFile;

use crate::cli::JoinOptions;
use crate::failure::{bad_input, tell};
use crate::joining::{Rebuff, Ticket, read_name, usual_name};
use crate::packs::GivenPack;
use crate::window::{self, Launch, Start};

/// The server is called first, so that no window opens unless there is something to do in it.
pub(crate) fn join(options: JoinOptions, pack: GivenPack) -> Result<()> {
    let password = options.password.read()?;
    let name = options.name.map_or_else(name_from_settings, Ok)?;
    let mut ticket = Ticket { address: options.address, name, password, trusted: None };
    tell(format_args!("calling {}", ticket.address));
    let mut answer = ticket.present();
    if let Err(Rebuff::Server(JoinError::Changed { now, .. })) = answer
        && options.trust_new_certificate
    {
        tell(format_args!("trusting the new certificate of {}, which is {now}", ticket.address));
        ticket.trusted = Some(now);
        answer = ticket.present();
    }
    let start = match answer {
        Ok(admission) => Start::Joined(Box::new(admission)),
        Err(rebuff) => {
            let complaint = anyhow!("cannot join {}: {rebuff}", ticket.address);
            let Some(advice) = advice(&rebuff) else { return Err(complaint) };
            tell(format_args!("{complaint}\n{advice}"));
            Start::Rebuffed(Box::new((ticket, rebuff)))
        }
    };
    window::run(Launch { start, view_distance: options.distance, pack })
}

fn name_from_settings() -> Result<String> {
    let name = usual_name(&SettingsFile::of_user().current);
    read_name(&name).map_err(|advice| {
        bad_input(format_args!("the name in settings.toml, {name:?}, cannot be used. {advice}"))
    })
}

/// The flag that would mend it, if the window can ask for the same.
fn advice(rebuff: &Rebuff) -> Option<&'static str> {
    match rebuff {
        Rebuff::Server(JoinError::NeedsPassword | JoinError::WrongPassword) => {
            Some("Give it by --password or SCREE_PASSWORD, or type it in the window.")
        }
        Rebuff::Server(JoinError::Changed { .. }) => {
            Some("To trust it, add --trust-new-certificate, or say so in the window.")
        }
        _ => None,
    }
}
