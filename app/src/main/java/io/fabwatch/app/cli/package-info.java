/** The commands. Start reading at {@code Fabwatch}. */
package io.fabwatch.app.cli;
