/** The state of links and switches for the console and the commands: loading, words and drawing. */
package io.fabwatch.console.fabric;
