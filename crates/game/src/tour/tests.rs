//! Tours of builds and worlds that the tests make.
