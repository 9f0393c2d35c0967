/** The console's pages. Each loads one record, which is drawn as HTML or served as JSON. */
package io.fabwatch.console.web;
