/** The searches behind the console and the history reports. */
package io.fabwatch.sinkelastic.query;
