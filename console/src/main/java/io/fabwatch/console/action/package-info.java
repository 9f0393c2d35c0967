/** Checks and records actions and repairs, for the console, the API and the commands alike. */
package io.fabwatch.console.action;
