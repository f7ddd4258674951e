module com.example.consumer {
    requires io.offslice;
}
