/** Looks after whole indices: retention, and the switch to rebuilt history. */
package io.fabwatch.sinkelastic.admin;
