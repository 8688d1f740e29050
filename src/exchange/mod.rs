//! Banks to and from bytes: RON, JSON and text, recognised by content.
