//! ALSA's default device, through a library that is looked for only as the game runs.

#![expect(unsafe_code, reason = "it calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::{io, ptr};

use libloading::Library;

use crate::OUTPUT_RATE;

const STREAM_PLAYBACK: c_int = 0;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const MAY_RESAMPLE: c_int = 1;
const QUIETLY: c_int = 1;
const LATENCY_MICROSECONDS: c_uint = 45_000;

type Handle = *mut c_void;
type Text = *const c_char;
type Complaint = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

/// The few functions of libasound that are used, each named as there after `snd_pcm_`.
pub(super) struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, Text, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

/// An open stream of stereo frames.
pub(super) struct Pcm<'a> {
    alsa: &'a Alsa,
    handle: Handle,
}

impl Alsa {
    /// From now on, ALSA writes nothing to standard error from this thread.
    pub(super) fn load() -> Result<Self, libloading::Error> {
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
        type SetComplaint = unsafe extern "C" fn(Complaint) -> *mut c_void;

        // SAFETY: the types are those of alsa/pcm.h and alsa/error.h. The library is never
        // unloaded, since its plugins may leave threads behind, so its functions stay valid.
        unsafe {
            let library = Box::leak(Box::new(Library::new("libasound.so.2")?));
            if let Ok(set) = library.get::<SetComplaint>(b"snd_lib_error_set_local") {
                set(ignore);
            }
            Ok(Self {
                open: *library.get(b"snd_pcm_open")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                writei: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
            })
        }
    }

    pub(super) fn open_default(&self) -> io::Result<Pcm<'_>> {
        let mut handle = ptr::null_mut();
        // SAFETY: both pointers outlive the call.
        check(unsafe { (self.open)(&raw mut handle, c"default".as_ptr(), STREAM_PLAYBACK, 0) })?;
        let pcm = Pcm { alsa: self, handle };
        // SAFETY: the handle is open.
        check(unsafe {
            (self.set_params)(
                handle,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                2,
                OUTPUT_RATE,
                MAY_RESAMPLE,
                LATENCY_MICROSECONDS,
            )
        })?;
        Ok(pcm)
    }
}

impl Pcm<'_> {
    /// Waits until the device has room. An error means that the device is gone.
    pub(super) fn write(&mut self, mut frames: &[[i16; 2]]) -> io::Result<()> {
        // One that takes nothing, try after try, is as good as gone.
        for _ in 0..16 {
            // SAFETY: the handle is open, and was set to take frames of this form.
            let written = unsafe {
                (self.alsa.writei)(self.handle, frames.as_ptr().cast(), frames.len() as c_ulong)
            };
            match usize::try_from(written) {
                Ok(written) if written >= frames.len() => return Ok(()),
                Ok(written) => frames = &frames[written..],
                // SAFETY: the handle is open. This mends an underrun, a signal or a suspension.
                _ => check(unsafe { (self.alsa.recover)(self.handle, written as c_int, QUIETLY) })?,
            }
        }
        Err(io::ErrorKind::WriteZero.into())
    }
}

impl Drop for Pcm<'_> {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}

fn check(status: c_int) -> io::Result<()> {
    if status < 0 { Err(io::Error::from_raw_os_error(-status)) } else { Ok(()) }
}
