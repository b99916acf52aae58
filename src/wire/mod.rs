//! The JSON that the HTTP service and the command line share.
