/** Wires the modules into the roles of {@code run} and {@code up}. */
package io.fabwatch.app.run;
