function joined = concatenated(along, parts)
  parts = cellfun(@croupier_texts, parts, 'UniformOutput', false);
  parts(cellfun('isempty', parts)) = [];
  joined = string(cat(along, parts{:}));
end
