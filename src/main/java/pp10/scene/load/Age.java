package pp10.scene.load;

import pp10.source.Message;

/** The three ages of an address, which are the columns of the picture. */
enum Age {
    COMPILED,
    LINKED,
    LOADED;

    Message title() {
        return Message.of("loading.column." + name());
    }
}
