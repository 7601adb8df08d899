//! The manual pages and the icons, which `scripts/package` asks the program for.

use std::fs;

use anyhow::{Context, Result};

use crate::cli::{PackageFilesOptions, manual};
use crate::icon::{self, APP_ID};

const ICON_SIDES: [u32; 6] = [16, 32, 48, 64, 128, 256];

pub(crate) fn package_files(options: &PackageFilesOptions) -> Result<()> {
    let put = |folder: String, name: String, bytes: Vec<u8>| {
        let folder = options.share.join(folder);
        (fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(&name), bytes)))
            .with_context(|| format!("cannot write {name} in {}", folder.display()))
    };
    for (name, roff) in manual::pages(&options.date)? {
        put(format!("man/man{}", manual::SECTION), name, roff)?;
    }
    for side in ICON_SIDES {
        let mut png = Vec::new();
        icon::picture(side).write_png(&mut png)?;
        put(format!("icons/hicolor/{side}x{side}/apps"), format!("{APP_ID}.png"), png)?;
    }
    Ok(())
}
