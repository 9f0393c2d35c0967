/** The simulated clusters of {@code up --demo}. */
package io.fabwatch.local.demo;
