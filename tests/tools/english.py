"""The English of any message, those of the templates too."""

from yukon.build.languages import ENGLISH
from yukon.build.words import words_in

say = words_in(ENGLISH).say
