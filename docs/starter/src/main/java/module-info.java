/** Only a program on the module path needs this file. */
module starter {
    requires dev.triptych.adapters;
}
