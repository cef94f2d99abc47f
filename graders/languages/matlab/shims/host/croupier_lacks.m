function croupier_lacks(feature)
  % Stop at something that MATLAB does and this machine cannot.
  error('Croupier:lacks', '%s', feature);
end
