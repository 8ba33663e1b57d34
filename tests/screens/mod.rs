//! The screens, driven without a window.
