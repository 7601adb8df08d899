//! From WORLD on the command line to a saved world.

use std::path::{Path, PathBuf, is_separator};

use anyhow::Result;
use scree_protocol::GameMode;
use scree_storage::{Fault, Feel, LONGEST_NAME, Library, Setup, Store, StoreError, thumbnail_in};
use scree_worldgen::{Preset, Seed};

use crate::cli::{Mode, NewWorldOptions, PlayOptions, PregenOptions, ServeOptions};
use crate::failure::{bad_input, tell};

/// What a world is called if its maker does not say.
pub(crate) const DEFAULT_NAME: &str = "New World";

/// A world that is open, or one that has not been written yet.
pub(crate) enum Chosen {
    Existing(Box<Store>),
    New(Place, Setup),
}

pub(crate) enum Place {
    Folder(PathBuf),
    Named(Library, String),
}

/// The flags that shape a new world, as far as they were given.
#[derive(Default)]
struct Wishes {
    seed: Option<Seed>,
    preset: Option<Preset>,
    mode: Option<GameMode>,
    feel: Option<Feel>,
    start_time: Option<u64>,
    drop_lifetime: Option<u64>,
}

/// Short enough to read out to a friend.
pub(crate) fn random_seed() -> Seed {
    Seed(fastrand::i64(0..1_000_000_000))
}

/// The world that `scree play` is asked for. Nothing is written.
pub(crate) fn choose(options: &PlayOptions) -> Result<Chosen> {
    let wishes = Wishes::new(&options.new_world, options.mode);
    let Some(world) = &options.world else {
        let library = Library::of_user()?;
        let name = library.free_name(DEFAULT_NAME);
        return Ok(Chosen::New(Place::Named(library, name), wishes.setup()));
    };
    let chosen = Chosen::by(world, &wishes)?;
    // The mode is the one thing that can change in a world that exists.
    if let Some(flags) = chosen.unmet(&Wishes { mode: None, ..wishes }) {
        tell(format_args!("{world:?} already exists, so it is played without {flags}"));
    }
    Ok(chosen)
}

/// The world that `scree serve` is asked for. Nothing is written.
pub(crate) fn choose_to_serve(options: &ServeOptions) -> Result<Chosen> {
    let (world, wishes) = (&options.world, Wishes::new(&options.new_world, options.mode));
    let chosen = Chosen::by(world, &wishes)?;
    if let Some(flags) = chosen.unmet(&wishes) {
        tell(format_args!("{world:?} already exists, so it is served without {flags}"));
    }
    Ok(chosen)
}

/// The world that `scree pregen` is asked for, made if it is new.
pub(crate) fn open_to_extend(options: &PregenOptions) -> Result<Store> {
    let (preset, mode) = (options.preset.map(Into::into), options.mode.map(Into::into));
    let (world, wishes) =
        (&options.world, Wishes { seed: options.seed, preset, mode, ..Wishes::default() });
    let chosen = Chosen::by(world, &wishes)?;
    match chosen.unmet(&wishes) {
        Some(flags) => Err(bad_input(format_args!(
            "{world:?} already exists and was made differently; \
             leave out {flags}, or name a new world"
        ))),
        None => chosen.into_store(),
    }
}

/// The folder of the world that `path` names, for commands that only read. These also take a folder
/// with no slash, if no world has that name.
pub(crate) fn locate(path: &Path) -> Option<PathBuf> {
    let name = path.to_str().filter(|text| !text.contains(is_separator));
    let listing = name.and_then(|name| Library::of_user().ok()?.find(name));
    listing.map(|world| world.folder).or_else(|| Store::exists(path).then(|| path.to_owned()))
}

pub(crate) fn no_such_world(path: &Path) -> anyhow::Error {
    let library = Library::of_user().ok();
    bad_input(match library.filter(|_| !path.to_string_lossy().contains(is_separator)) {
        Some(library) => format!(
            "there is no world called {path:?} in {}; check the name, or give a folder's path",
            library.folder().display()
        ),
        None => format!("there is no world in {path:?}; give the folder that holds world.redb"),
    })
}

impl Chosen {
    fn by(world: &str, wishes: &Wishes) -> Result<Self> {
        let existing = |folder: &Path| Ok(Self::Existing(Box::new(Store::open(folder)?)));
        if world.contains(is_separator) {
            let folder = PathBuf::from(world);
            if let Some(file) = folder.ancestors().find(|path| path.is_file()) {
                return Err(bad_input(format_args!("{file:?} is a file; a world is a folder")));
            }
            return match Store::exists(&folder) {
                true => existing(&folder),
                false if thumbnail_in(&folder).exists() => Err(bad_input(format_args!(
                    "{folder:?} holds no world, and a new one would replace its thumbnail.png; \
                     choose an empty folder"
                ))),
                false => Ok(Self::New(Place::Folder(folder), wishes.setup())),
            };
        }
        if world.is_empty() {
            return Err(bad_input("WORLD is empty; give a world's name, or a folder's path"));
        }
        let library = Library::of_user()?;
        if world.chars().count() > LONGEST_NAME {
            let folder = library.folder().to_owned();
            return Err(bad_input(StoreError { folder, fault: Fault::NameTooLong }));
        }
        match library.find(world) {
            Some(listing) => existing(&listing.folder),
            None => Ok(Self::New(Place::Named(library, world.to_owned()), wishes.setup())),
        }
    }

    pub(crate) fn into_store(self) -> Result<Store> {
        Ok(match self {
            Self::Existing(store) => *store,
            Self::New(Place::Folder(folder), setup) => Store::create(&folder, setup)?,
            Self::New(Place::Named(library, name), setup) => library.create(&name, setup)?,
        })
    }

    /// The flags that ask an existing world to be what it is not, if there are any.
    fn unmet(&self, wishes: &Wishes) -> Option<String> {
        let Self::Existing(store) = self else { return None };
        let (made, wished) = (store.setup(), wishes.applied_to(store.setup()));
        let seed = format!("--seed (its own is {})", made.seed);
        let differences = [
            (&*seed, made.seed != wished.seed),
            ("--preset", made.preset != wished.preset),
            ("--mode", made.mode != wished.mode),
            ("--tuning", made.feel != wished.feel),
            ("--time", made.start_time != wished.start_time),
            ("--drop-lifetime", made.drop_lifetime != wished.drop_lifetime),
        ];
        let flags: Vec<_> =
            differences.into_iter().filter_map(|(flag, differs)| differs.then_some(flag)).collect();
        (!flags.is_empty()).then(|| flags.join(" and "))
    }
}

impl Wishes {
    fn new(options: &NewWorldOptions, mode: Option<Mode>) -> Self {
        Self {
            seed: options.seed,
            preset: options.preset.map(Into::into),
            mode: mode.map(Into::into),
            feel: options.tuning.map(Into::into),
            start_time: options.time.map(u64::from),
            drop_lifetime: options.drop_lifetime,
        }
    }

    fn setup(&self) -> Setup {
        self.applied_to(Setup::new(random_seed(), Preset::Natural, GameMode::Survival))
    }

    fn applied_to(&self, setup: Setup) -> Setup {
        Setup {
            seed: self.seed.unwrap_or(setup.seed),
            preset: self.preset.unwrap_or(setup.preset),
            mode: self.mode.unwrap_or(setup.mode),
            feel: self.feel.unwrap_or(setup.feel),
            start_time: self.start_time.unwrap_or(setup.start_time),
            drop_lifetime: self.drop_lifetime.or(setup.drop_lifetime),
            ..setup
        }
    }
}
