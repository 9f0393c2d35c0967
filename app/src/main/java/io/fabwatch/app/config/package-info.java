/** Reads the configuration file and the environment, and makes each module's settings from them. */
package io.fabwatch.app.config;
