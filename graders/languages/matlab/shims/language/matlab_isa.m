function answer = matlab_isa(value, kind)
  answer = isa(value, croupier_plain(kind));
end
