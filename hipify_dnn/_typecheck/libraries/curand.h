HIPIFY_DNN_HANDLE(curandGenerator_st, curandGenerator_t);
typedef struct curandStateXORWOW {
    unsigned d, v[5];
} curandStateXORWOW, curandStateXORWOW_t, curandState, curandState_t;
