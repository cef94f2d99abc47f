function rng(seed)
  if strcmp(seed, 'shuffle'), croupier_ask('seed again', 0); else, croupier_ask(['seed value ' num2str(seed)], 0); end
end
