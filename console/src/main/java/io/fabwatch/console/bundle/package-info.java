/** The evidence for a vendor case, without users' names and paths. */
package io.fabwatch.console.bundle;
